int **result, count;
int path[32], size;

void record(void) {
  int* copy = calloc(size, sizeof(int));
  memcpy(copy, path, size * sizeof(int));
  result = realloc(result,
    (count + 1) * sizeof(int*));
  result[count++] = copy;
}

void pick(int start, int n, int k) {
  if (size == k) {
    record();
    return;
  }
  int needed = k - size;
  for (int x = start; x <= n; x++) {
    if (n - x + 1 < needed) continue;
    path[size] = x;
    size++;
    pick(x + 1, n, k);
    size--;
  }
}

int** combine(int n, int k,
    int* returnSize, int** returnColumnSizes) {
  count = size = 0;
  result = NULL;
  pick(1, n, k);
  int* sizes = calloc(count, sizeof(int));
  for (int i = 0; i < count; i++) sizes[i] = k;
  *returnSize = count;
  *returnColumnSizes = sizes;
  return result;
}
