package dev.lightloom.graph.format;

/** Takes an edge list's rows. Each name gets a key of its own, and a {@linkplain VertexSpelling#SMALL small} number is its own key. */
public interface EdgeRows {
    /** The key of a name in the current line. It may refuse the name. */
    long key(Field name, Lines lines);

    long key(String name);

    void edge(long sourceKey, long targetKey);
}
