package dev.lightloom.exchange.picture;

import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import com.google.errorprone.annotations.FormatMethod;
import dev.lightloom.exchange.picture.Arrangement.Point;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Link;
import dev.lightloom.routing.Cost;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.LinkLoad;
import dev.lightloom.routing.LoadedFabric;
import dev.lightloom.routing.Workload;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A topology as one SVG document, without scripts, style sheets or references. Parallel cables share a line, which is
 * wider and shows the slowest of them.
 */
public final class TopologyPicture {
    private static final String INK = "#1f2933";
    private static final String QUIET = "#8795a1";
    private static final String ALARM = "#d55e00";
    private static final int LONGEST_LABEL = 28;
    private static final int LONGEST_TITLE = 60;
    private static final double HEADER = 64;
    private static final double FOOTER = 112;
    private static final int LEGEND_STEPS = 40;
    private static final int LEGEND_STEP_WIDTH = 6;

    /** The caption is sized for a picture this wide, and grows with a wider one so that it stays legible. */
    private static final double CAPTION_WIDTH = 700;

    private final Design design;
    private final Cluster cluster;
    private final Arrangement arrangement;
    private final StringBuilder svg = new StringBuilder();

    /** The slowest first; empty without traffic. */
    private final List<LinkLoad> loads;

    private final double slowest;

    /** Two switches, the lower first. */
    private record Pair(int one, int other) {
        static Pair of(Link link) {
            return new Pair(link.a().switchIndex(), link.b().switchIndex());
        }

        static Pair of(LinkLoad load) {
            return of(new Link(load.from(), load.to()));
        }
    }

    private TopologyPicture(Design design, List<LinkLoad> loads) {
        this.design = design;
        this.loads = loads;
        slowest = loads.isEmpty() ? 0 : loads.get(0).seconds();
        cluster = design.topology().cluster();
        arrangement = Arrangement.of(
                design.topology(),
                cluster.switches().stream()
                        .mapToInt(each -> label(each.name()).length())
                        .max()
                        .orElseThrow());
    }

    /** With a workload, cables are coloured by the time that they take, and the slowest is marked. */
    public static String draw(String title, Design design, @Nullable Workload workload) {
        if (workload == null) {
            return new TopologyPicture(design, List.of()).document(title, null);
        }
        LoadedFabric fabric = new LoadedFabric(design, workload);
        return new TopologyPicture(design, fabric.loads()).document(title, fabric.cost());
    }

    private String document(String title, @Nullable Cost cost) {
        double width = Math.max(CAPTION_WIDTH, arrangement.width());
        double zoom = width / CAPTION_WIDTH;
        double bottom = HEADER * zoom + arrangement.height();
        double height = bottom + (cost == null ? 0 : FOOTER * zoom);
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %.0f %.0f' role='img' font-family='sans-serif' font-size='11' fill='%s'>",
                width, height, INK);
        add("<title>%s</title><rect width='%.0f' height='%.0f' fill='#ffffff'/>", escapeXml10(title), width, height);
        add("<g transform='scale(%.3f)'>", zoom);
        drawHeading(title);
        add("</g><g transform='translate(%.1f %.1f)'>", (width - arrangement.width()) / 2, HEADER * zoom);
        drawCables();
        drawSwitches();
        add("</g>");
        if (cost != null) {
            add("<g transform='translate(0 %.1f) scale(%.3f)'>", bottom, zoom);
            drawLegend(cost);
            add("</g>");
        }
        add("</svg>");
        return svg.toString();
    }

    private void drawHeading(String title) {
        add(
                "<text x='20' y='30' font-size='17' font-weight='bold'>%s</text>",
                escapeXml10(StringUtils.abbreviate(title, LONGEST_TITLE)));
        add(
                "<text x='20' y='50' font-size='12'>%d switches, %d cables between them, %d servers, routing %s</text>",
                cluster.switches().size(),
                design.topology().links().size(),
                cluster.servers().size(),
                design.routing());
    }

    private void drawCables() {
        Map<Pair, Integer> cables = new LinkedHashMap<>();
        design.topology().links().forEach(link -> cables.merge(Pair.of(link), 1, Integer::sum));
        Map<Pair, Double> seconds = new HashMap<>();
        loads.forEach(load -> seconds.putIfAbsent(Pair.of(load), load.seconds()));
        double stroke = Math.max(0.8, Math.min(2.5, 18 / Math.sqrt(cables.size())));
        add("<g fill='none' stroke-linecap='round'>");
        cables.entrySet().stream()
                .sorted(Comparator.comparingDouble(entry -> seconds.getOrDefault(entry.getKey(), 0.0)))
                .forEach(entry -> drawLine(entry.getKey(), entry.getValue(), seconds.get(entry.getKey()), stroke));
        if (slowest > 0) {
            String curve = curve(Pair.of(loads.get(0)));
            double zoom = Math.max(1, arrangement.width() / CAPTION_WIDTH);
            add("<path d='%s' stroke='#ffffff' stroke-width='%.1f'/>", curve, 9 * zoom);
            add(
                    "<path id='bottleneck' d='%s' stroke='%s' stroke-width='%.1f' stroke-dasharray='%.0f %.0f'/>",
                    curve, ALARM, 5 * zoom, 10 * zoom, 9 * zoom);
        }
        add("</g>");
    }

    private void drawLine(Pair pair, int cables, @Nullable Double seconds, double stroke) {
        add(
                "<path d='%s' stroke='%s' stroke-width='%.1f'><title>%s to %s: %s%s</title></path>",
                curve(pair),
                seconds == null ? QUIET : LoadScale.colour(slowest == 0 ? 0 : seconds / slowest),
                stroke * Math.sqrt(cables),
                escapeXml10(name(pair.one())),
                escapeXml10(name(pair.other())),
                cables == 1 ? "1 cable" : cables + " cables",
                seconds == null ? "" : ", " + time(seconds));
    }

    private String curve(Pair pair) {
        Point from = arrangement.place(pair.one());
        Point bend = arrangement.bend(pair.one(), pair.other());
        Point to = arrangement.place(pair.other());
        return String.format(
                Locale.ROOT, "M%.1f %.1fQ%.1f %.1f %.1f %.1f", from.x(), from.y(), bend.x(), bend.y(), to.x(), to.y());
    }

    private void drawSwitches() {
        for (int index = 0; index < cluster.switches().size(); index++) {
            Point place = arrangement.place(index);
            double angle = arrangement.labelAngle(index);
            boolean turned = angle >= 90;
            boolean marked = slowest > 0
                    && (loads.get(0).from().switchIndex() == index
                            || loads.get(0).to().switchIndex() == index);
            add(
                    "<g transform='translate(%.1f %.1f) rotate(%.1f)'%s><title>%s</title><circle r='6' stroke='#ffffff'/>"
                            + "<text x='%d' y='4' text-anchor='%s'>%s</text></g>",
                    place.x(),
                    place.y(),
                    turned ? angle - 180 : angle,
                    marked ? " font-weight='bold' fill='" + ALARM + "'" : "",
                    escapeXml10(name(index)),
                    turned ? -11 : 11,
                    turned ? "end" : "start",
                    escapeXml10(label(name(index))));
        }
    }

    private void drawLegend(Cost cost) {
        for (int step = 0; step < LEGEND_STEPS; step++) {
            add(
                    "<rect x='%d' y='4' width='%d' height='10' fill='%s'/>",
                    20 + step * LEGEND_STEP_WIDTH,
                    LEGEND_STEP_WIDTH + 1,
                    LoadScale.colour(step / (LEGEND_STEPS - 1.0)));
        }
        int end = 20 + LEGEND_STEPS * LEGEND_STEP_WIDTH;
        add("<text x='20' y='28'>0</text><text x='%d' y='28' text-anchor='end'>%s</text>", end, time(slowest));
        add("<text x='%d' y='13'>modelled time of a cable's busier direction</text>", end + 12);
        if (slowest > 0) {
            add(
                    "<path d='M22 50h30' stroke='%s' stroke-width='5' stroke-linecap='round' stroke-dasharray='10 9'/>",
                    ALARM);
            add(
                    "<text x='62' y='54'>Slowest cable: %s port %d to %s port %d</text>",
                    escapeXml10(label(name(loads.get(0).from().switchIndex()))),
                    loads.get(0).from().number(),
                    escapeXml10(label(name(loads.get(0).to().switchIndex()))),
                    loads.get(0).to().number());
        }
        add(
                "<text x='20' y='84' font-size='12'>The traffic takes %s%s.</text>",
                time(cost.seconds()), cost.limitedByServers() ? ", which a server's own cable sets" : "");
    }

    private String name(int switchIndex) {
        return cluster.switches().get(switchIndex).name();
    }

    /** Names tend to differ at their ends. */
    private static String label(String name) {
        return StringUtils.abbreviateMiddle(name, "…", LONGEST_LABEL);
    }

    private static String time(double seconds) {
        BigDecimal rounded = BigDecimal.valueOf(seconds).round(new MathContext(3));
        int shift = seconds >= 1 || seconds == 0 ? 0 : seconds >= 1e-3 ? 3 : seconds >= 1e-6 ? 6 : 9;
        return rounded.movePointRight(shift).stripTrailingZeros().toPlainString()
                + List.of(" s", " ms", " µs", " ns").get(shift / 3);
    }

    @FormatMethod
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
