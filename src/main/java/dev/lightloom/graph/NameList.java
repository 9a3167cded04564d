package dev.lightloom.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Names packed end to end as UTF-8, at a fraction of the size of as many strings. They hold no line feeds. */
public final class NameList implements VertexNames {
    /** Beyond its own bytes a name takes a line feed and an offset. */
    public static final int OVERHEAD_BYTES = 1 + Integer.BYTES;

    private static final int PAGE_NAMES = 1 << 15;

    private final List<Page> pages = new ArrayList<>();
    private int size;

    /** Name i runs from {@code starts[i]} up to the line feed before {@code starts[i + 1]}. */
    private static final class Page {
        private byte[] text = {};
        private int[] starts = {0};
        private int length;
    }

    public int size() {
        return size;
    }

    public void add(String name) {
        byte[] bytes = name.getBytes(UTF_8);
        add(bytes, 0, bytes.length);
    }

    public void add(byte[] bytes, int start, int end) {
        int index = size % PAGE_NAMES;
        if (index == 0) {
            pages.add(new Page());
        }
        Page page = pages.get(size++ / PAGE_NAMES);
        page.text = ByteArrays.grow(page.text, page.length + end - start + 1);
        System.arraycopy(bytes, start, page.text, page.length, end - start);
        page.length += end - start;
        page.text[page.length++] = '\n';
        page.starts = IntArrays.grow(page.starts, index + 2);
        page.starts[index + 1] = page.length;
        if (index == PAGE_NAMES - 1) {
            page.text = ByteArrays.trim(page.text, page.length);
            page.starts = IntArrays.trim(page.starts, PAGE_NAMES + 1);
        }
    }

    /** Adds the names in a text that {@link #page} gave. */
    public void addPage(byte[] text) {
        for (int start = 0, end = 0; end < text.length; end++) {
            if (text[end] == '\n') {
                add(text, start, end);
                start = end + 1;
            }
        }
    }

    public int pages() {
        return pages.size();
    }

    /** A run of the names, each followed by a line feed. */
    public byte[] page(int page) {
        return Arrays.copyOf(pages.get(page).text, pages.get(page).length);
    }

    public long heapBytes() {
        return pages.stream().mapToLong(page -> page.length).sum() + (long) Integer.BYTES * size;
    }

    @Override
    public String name(long vertex) {
        Page page = pages.get((int) (vertex / PAGE_NAMES));
        int index = (int) (vertex % PAGE_NAMES);
        int start = page.starts[index];
        return new String(page.text, start, page.starts[index + 1] - 1 - start, UTF_8);
    }

    /** Writes the name where there is room for it, and returns the position after it. */
    public int copy(long vertex, byte[] to, int position) {
        Page page = pages.get((int) (vertex / PAGE_NAMES));
        int index = (int) (vertex % PAGE_NAMES);
        int length = page.starts[index + 1] - 1 - page.starts[index];
        System.arraycopy(page.text, page.starts[index], to, position, length);
        return position + length;
    }

    boolean nameEquals(int vertex, byte[] bytes, int start, int end) {
        Page page = pages.get(vertex / PAGE_NAMES);
        int index = vertex % PAGE_NAMES;
        int from = page.starts[index];
        return Arrays.equals(page.text, from, page.starts[index + 1] - 1, bytes, start, end);
    }
}
