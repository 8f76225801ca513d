int **result, *sizes, count;
int path[20], size;

void record(void) {
  result[count] = malloc(sizeof path);
  memcpy(result[count], path, sizeof path);
  sizes[count++] = size;
}

void pick(int start, int n, int k) {
  if (size == k) {
    record();
    return;
  }
  int needed = k - size;
  for (int x = start; x <= n; x++) {
    if (n - x + 1 < needed) continue;
    path[size++] = x;
    pick(x + 1, n, k);
    size--;
  }
}

int** combine(int n, int k,
    int* returnSize, int** returnColumnSizes) {
  count = size = 0;
  result = malloc(200000 * sizeof(int*));
  sizes = malloc(200000 * sizeof(int));
  pick(1, n, k);
  *returnSize = count;
  *returnColumnSizes = sizes;
  return result;
}
