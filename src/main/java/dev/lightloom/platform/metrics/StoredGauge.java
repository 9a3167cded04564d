package dev.lightloom.platform.metrics;

/**
 * A gauge of the whole installation, which every replica reports alike. Declare it as a bean.
 *
 * @param sql gives a row for each series: the number as {@code value}, and a label in every other column. It runs at
 *     each scrape, so an index must keep it away from the rows of finished work.
 */
public record StoredGauge(String name, String help, String sql) {}
