/** For each language that the page cannot run, the line that makes a program print its own trace. */
export const PRINT_LINES = {
  c: 'printf("place %d %d\\n", row, col);',
  cpp: 'std::cout << "place " << row << " " << col << std::endl;',
};
