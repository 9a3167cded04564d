package dev.lightloom.exchange.format;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.routing.Design;
import dev.lightloom.traffic.HeatMap;
import dev.lightloom.traffic.TrafficMatrix;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A traffic matrix, small enough to draw.
 *
 * @param rowsPerBin the rows that each bin adds up; the last may have fewer
 * @param bins the same along both axes
 * @param bytes by the bin that sends, then by the bin that receives
 */
public record HeatMapView(int rowsPerBin, List<HeatMapBin> bins, List<List<Double>> bytes) {
    /**
     * Neighbouring rows.
     *
     * @param first the name or number of its first row; on a topology, that row's server
     * @param last the same for its last row
     * @param switchName on a topology, the switch of its first row's server
     */
    public record HeatMapBin(
            String first,
            String last,
            @JsonProperty("switch") @Nullable String switchName) {}

    /** With the rows in the matrix's own order. */
    public static HeatMapView of(TrafficMatrix matrix, int bins) {
        IntFunction<String> name = matrix.names().isEmpty() ? Integer::toString : matrix.names()::get;
        HeatMap map = new HeatMap(matrix, IntStream.range(0, matrix.endpoints()).toArray(), bins);
        return new HeatMapView(
                map.binSize(),
                map.bins().stream()
                        .map(bin -> new HeatMapBin(name.apply(bin.first()), name.apply(bin.last()), null))
                        .toList(),
                map.bytes());
    }

    /** With the rows by switch and server, so that traffic which stays in a switch lies along the diagonal. */
    public static HeatMapView placed(TrafficMatrix matrix, Design design, int bins) {
        Cluster cluster = design.topology().cluster();
        IntUnaryOperator serverOf = design.placement()::serverOf;
        IntUnaryOperator switchOf = serverOf.andThen(server ->
                cluster.adapters().get(cluster.firstAdapter(server)).port().switchIndex());
        IntFunction<String> name =
                row -> cluster.servers().get(serverOf.applyAsInt(row)).name();
        int[] order = IntStream.range(0, matrix.endpoints())
                .boxed()
                .sorted(Comparator.comparingInt(switchOf::applyAsInt).thenComparingInt(serverOf::applyAsInt))
                .mapToInt(Integer::intValue)
                .toArray();
        HeatMap map = new HeatMap(matrix, order, bins);
        return new HeatMapView(
                map.binSize(),
                map.bins().stream()
                        .map(bin -> new HeatMapBin(
                                name.apply(bin.first()),
                                name.apply(bin.last()),
                                cluster.switches()
                                        .get(switchOf.applyAsInt(bin.first()))
                                        .name()))
                        .toList(),
                map.bytes());
    }
}
