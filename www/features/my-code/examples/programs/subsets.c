int **result, *sizes, count;
int *items, n, path[16], size;

void record(void) {
  result[count] = malloc(sizeof path);
  memcpy(result[count], path, sizeof path);
  sizes[count++] = size;
}

void pick(int start) {
  record();
  for (int i = start; i < n; i++) {
    path[size++] = items[i];
    pick(i + 1);
    size--;
  }
}

int** subsets(int* nums, int numsSize,
    int* returnSize, int** returnColumnSizes) {
  items = nums;
  n = numsSize;
  count = size = 0;
  result = malloc(65536 * sizeof(int*));
  sizes = malloc(65536 * sizeof(int));
  pick(0);
  *returnSize = count;
  *returnColumnSizes = sizes;
  return result;
}
