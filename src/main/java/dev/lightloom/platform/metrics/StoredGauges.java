package dev.lightloom.platform.metrics;

import static java.util.Objects.requireNonNullElse;

import io.prometheus.metrics.model.registry.MultiCollector;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshot;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Runs every {@link StoredGauge} for a scrape. Nothing is cached, so no value is stale and no series outlives its row. */
@Component
final class StoredGauges implements MultiCollector {
    private static final String VALUE = "value";

    private final List<StoredGauge> gauges;
    private final JdbcClient jdbc;

    StoredGauges(List<StoredGauge> gauges, JdbcClient jdbc, ObjectProvider<PrometheusRegistry> registry) {
        this.gauges = gauges;
        this.jdbc = jdbc;
        registry.ifAvailable(prometheus -> prometheus.register(this));
    }

    @Override
    public MetricSnapshots collect() {
        return new MetricSnapshots(gauges.stream().map(this::read).toList());
    }

    private MetricSnapshot read(StoredGauge gauge) {
        GaugeSnapshot.Builder snapshot =
                GaugeSnapshot.builder().name(gauge.name()).help(gauge.help());
        jdbc.sql(gauge.sql()).query((row, number) -> point(row)).list().forEach(snapshot::dataPoint);
        return snapshot.build();
    }

    private static GaugeDataPointSnapshot point(ResultSet row) throws SQLException {
        Labels.Builder labels = Labels.builder();
        for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
            String name = row.getMetaData().getColumnLabel(column);
            if (!name.equals(VALUE)) {
                labels.label(name, requireNonNullElse(row.getString(column), ""));
            }
        }
        return GaugeDataPointSnapshot.builder()
                .labels(labels.build())
                .value(row.getDouble(VALUE))
                .build();
    }
}
