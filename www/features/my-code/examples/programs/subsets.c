int **result, count;
int* sizes;
int path[32], size;

void record(void) {
  result[count] = calloc(size, sizeof(int));
  memcpy(result[count], path,
    size * sizeof(int));
  sizes[count++] = size;
}

void pick(int start, int* nums, int n) {
  record();
  for (int i = start; i < n; i++) {
    path[size] = nums[i];
    size++;
    pick(i + 1, nums, n);
    size--;
  }
}

int** subsets(int* nums, int numsSize,
    int* returnSize, int** returnColumnSizes) {
  count = size = 0;
  result = calloc(1024, sizeof(int*));
  sizes = calloc(1024, sizeof(int));
  pick(0, nums, numsSize);
  *returnSize = count;
  *returnColumnSizes = sizes;
  return result;
}
