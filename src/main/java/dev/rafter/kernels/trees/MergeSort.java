package dev.rafter.kernels.trees;

/** A stable sort by comparisons. On data in no order, each comparison is a branch that goes either way. */
public final class MergeSort {
    private double[] keys;
    private int[] items;
    private double[] spareKeys;
    private int[] spareItems;
    private int size;

    public MergeSort(int capacity) {
        keys = new double[capacity];
        items = new int[capacity];
        spareKeys = new double[capacity];
        spareItems = new int[capacity];
    }

    public void clear() {
        size = 0;
    }

    public void add(double key, int item) {
        keys[size] = key;
        items[size++] = item;
    }

    public int size() {
        return size;
    }

    public double key(int place) {
        return keys[place];
    }

    public int item(int place) {
        return items[place];
    }

    public void sort() {
        for (int width = 1; width < size; width *= 2) {
            for (int from = 0; from < size; from += 2 * width) {
                merge(from, Math.min(from + width, size), Math.min(from + 2 * width, size));
            }
            double[] mergedKeys = spareKeys;
            int[] mergedItems = spareItems;
            spareKeys = keys;
            spareItems = items;
            keys = mergedKeys;
            items = mergedItems;
        }
    }

    private void merge(int from, int middle, int to) {
        int left = from;
        int right = middle;
        int out = from;
        while (left < middle && right < to) {
            if (keys[left] <= keys[right]) {
                move(left++, out++);
            } else {
                move(right++, out++);
            }
        }
        for (int rest = left < middle ? left : right; out < to; ) {
            move(rest++, out++);
        }
    }

    private void move(int from, int to) {
        spareKeys[to] = keys[from];
        spareItems[to] = items[from];
    }
}
