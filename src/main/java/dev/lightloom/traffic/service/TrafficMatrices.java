package dev.lightloom.traffic.service;

import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.traffic.TrafficMatrix;
import dev.lightloom.traffic.format.TrafficFile;
import dev.lightloom.traffic.format.TrafficOptions;
import dev.lightloom.traffic.store.TrafficContents;
import dev.lightloom.traffic.store.TrafficMatrixEntity;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores and loads traffic matrices. Each method joins the caller's transaction, if any. */
@Service
public final class TrafficMatrices {
    private final Resources resources;
    private final TrafficContents contents;
    private final TransactionTemplate transaction;
    private final RequestBudget budget;

    TrafficMatrices(
            Resources resources, TrafficContents contents, TransactionTemplate transaction, RequestBudget budget) {
        this.resources = resources;
        this.contents = contents;
        this.transaction = transaction;
        this.budget = budget;
    }

    /** Nothing is stored until the whole file has been read. */
    public TrafficMatrixEntity upload(Identity identity, InputStream content, TrafficOptions options)
            throws IOException {
        try (HeapBudget.Claim claim = budget.open("The traffic matrix")) {
            TrafficFile file = TrafficFile.read(content, options, claim);
            return store(identity, file.matrix(), file.notes());
        }
    }

    public TrafficMatrixEntity store(Identity identity, TrafficMatrix matrix) {
        return store(identity, matrix, List.of());
    }

    private TrafficMatrixEntity store(Identity identity, TrafficMatrix matrix, List<String> notes) {
        return transaction.execute(status -> {
            TrafficMatrixEntity entity = resources.add(new TrafficMatrixEntity(identity, matrix, notes));
            contents.write(entity.id(), matrix);
            return entity;
        });
    }

    /** The matrix that a field of a request names; 422 if there is none. */
    public TrafficMatrixEntity referenced(String field, UUID id) {
        return resources.referenced(TrafficMatrixEntity.class, field, id);
    }

    /** The matrix's endpoints and their names, without its flows. */
    public TrafficMatrix outline(TrafficMatrixEntity entity) {
        budget.hold("The traffic matrix", TrafficMatrix.heapBytes(entity.endpoints(), 0));
        return TrafficMatrix.builder().build(entity.endpoints()).named(names(entity));
    }

    public List<String> names(TrafficMatrixEntity entity) {
        budget.hold("The traffic matrix", entity.nameBytes());
        return contents.names(entity);
    }

    public TrafficMatrix load(TrafficMatrixEntity entity) {
        budget.hold("The traffic matrix", TrafficMatrix.heapBytes(entity.endpoints(), entity.flows()));
        TrafficMatrix.Builder matrix = TrafficMatrix.builder();
        contents.forEachFlow(entity, matrix::add);
        return matrix.build(entity.endpoints()).named(names(entity));
    }
}
