package dev.lightloom.traffic.store;

import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.StoredResource;
import dev.lightloom.traffic.TrafficMatrix;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.List;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;

/** What is known about a matrix without loading its flows. */
@Entity
@Table(name = "traffic_matrices")
public class TrafficMatrixEntity extends StoredResource {
    private int endpoints;
    private int flows;
    private double totalBytes;
    private boolean named;

    @JdbcTypeCode(SqlTypes.ARRAY)
    private List<String> notes;

    protected TrafficMatrixEntity() {}

    public TrafficMatrixEntity(Identity identity, TrafficMatrix matrix, List<String> notes) {
        super(identity);
        this.endpoints = matrix.endpoints();
        this.flows = matrix.flowCount();
        this.totalBytes = matrix.totalBytes();
        this.named = !matrix.names().isEmpty();
        this.notes = notes;
    }

    public int endpoints() {
        return endpoints;
    }

    public int flows() {
        return flows;
    }

    public double totalBytes() {
        return totalBytes;
    }

    public boolean named() {
        return named;
    }

    /** About what loading it takes. */
    public long heapBytes() {
        return TrafficMatrix.heapBytes(endpoints, flows) + nameBytes();
    }

    /** Three copies of the longest names that there can be, while they are unpacked. */
    public long nameBytes() {
        return named ? 1024L * endpoints : 0;
    }

    public List<String> notes() {
        return notes;
    }
}
