%% The method arrays. tools/listings.js explains the notation.
%if from-1
%let size N + 1
%let sums 2 * N + 1
%let range 1..=N
%else
%let size N
%let sums 2 * N - 1
%let range 0..N
%end
const N: usize = $n;

// {rows-from-1}                                            ?from-1
struct Queens {
    board: [[char; $size]; $size],                          ?!count
    $columns: [bool; $size],
    diag_sum: [bool; $sums],
    diag_diff: [bool; 2 * N - 1],
    solutions: Vec<Vec<String>>,                            ?!count
}

impl Queens {
    fn solve(&mut self, $row: usize) {                      ?void @start
    fn solve(&mut self, $row: usize) -> u64 {               ?tally @start
    fn solve(&mut self, $row: usize) -> bool {              ?first @start
        if $row $past N {
            return self.record();                           ?void @record
            return 1;                                       ?tally @record
            self.record();                                  ?first ?!count @record
            return true;                                    ?first @record
        }
        let mut count = 0;                                  ?tally
        for $col in $range {                                @loop
            if self.$columns[$col]                          @reject
                || self.diag_sum[row + col]                 @reject
                || self.diag_diff[row + N - 1 - col]        @reject
            {                                               @reject
                continue;                                   @reject
            }
            self.place(row, col);                           @place
            self.solve($row + 1);                           ?void @call
            count += self.solve($row + 1);                  ?tally @call
%if first
            if self.solve($row + 1) {                       @call
                return true;                                @pass
            }
%end
            self.undo(row, col);                            @undo
        }
        false                                               ?first
        count                                               ?tally
    }

    fn place(&mut self, row: usize, col: usize) {
        self.board[row][col] = 'Q';                         ?!count
        self.$columns[$col] = true;
        self.diag_sum[row + col] = true;
        // {unsigned}
        self.diag_diff[row + N - 1 - col] = true;
    }

    fn undo(&mut self, row: usize, col: usize) {
        self.board[row][col] = '.';                         ?!count
        self.$columns[$col] = false;
        self.diag_sum[row + col] = false;
        self.diag_diff[row + N - 1 - col] = false;
    }
%if !count

    fn record(&mut self) {
        let lines = self.board.iter().map(String::from_iter);   ?!from-1
        let lines = self.board[1..]                         ?from-1
            .iter()                                         ?from-1
            .map(|line| String::from_iter(&line[1..]));     ?from-1
        self.solutions.push(lines.collect());
    }
%end
}

fn main() {
    let mut queens = Queens {
        board: [['.'; $size]; $size],                       ?!count
        $columns: [false; $size],
        diag_sum: [false; $sums],
        diag_diff: [false; 2 * N - 1],
        solutions: Vec::new(),                              ?!count
    };
%if count
    println!("Solutions: {}", queens.solve($base));         ?tally
    println!("Solutions: {}", u8::from(queens.solve($base)));   ?first
%else
    queens.solve($base);
    println!("Solutions: {}", queens.solutions.len());
    for found in &queens.solutions {
        println!("\n{}", found.join("\n"));
    }
%end
}
