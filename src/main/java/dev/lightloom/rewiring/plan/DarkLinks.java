package dev.lightloom.rewiring.plan;

import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.LinkChanges;
import dev.lightloom.optical.Circuit;
import dev.lightloom.rewiring.Connectivity;
import dev.lightloom.rewiring.Patchboard;
import dev.lightloom.rewiring.Plan;
import dev.lightloom.rewiring.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A rewiring that stopped part-way can leave a link of the target patched but dark: entered and never activated, or
 * badly aligned. Nothing else would ever touch it, since it is not among the changes.
 */
public final class DarkLinks {
    private DarkLinks() {}

    /**
     * The plan with a last stage that makes the target's dark links anew. One that alone joins two parts of the fabric is
     * left, as it might carry traffic after all.
     *
     * @param strangers circuits that Lightloom has neither made nor adopted, which are left too
     */
    public static Plan remake(Plan plan, Patchboard board, Set<Circuit> strangers) {
        if (plan.start().dark().isEmpty()) {
            return plan;
        }
        Set<Link> target = plan.linksAfter(plan.stages().size());
        List<Link> dark = new ArrayList<>(plan.start().dark());
        dark.removeIf(link -> !target.contains(link)
                || board.circuit(link).filter(strangers::contains).isPresent());
        dark.removeAll(new Connectivity(board, plan.start()).needed(target, dark));
        if (dark.isEmpty() || board.isByHand(LinkChanges.between(plan.start().links(), target))) {
            return plan;
        }
        Stage last = new Stage(dark, dark, plan.maxSlowdown() == null ? null : 1.0);
        return new Plan(
                plan.start(),
                Stream.concat(plan.stages().stream(), Stream.of(last)).toList(),
                plan.maxSlowdown(),
                plan.whyNotLive(),
                plan.disconnects());
    }
}
