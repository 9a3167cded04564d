package dev.lightloom.rehearsal;

import java.util.ArrayList;
import java.util.List;

/** The steps of one search in a bounded number of rows. When those run out, each row takes twice as many steps. */
final class StepList {
    private final int mostRows;
    private List<Step> rows = new ArrayList<>();
    private int stepsPerRow = 1;

    StepList(int mostRows) {
        this.mostRows = mostRows;
    }

    void add(Step step) {
        if (step.firstDistance() / stepsPerRow == mostRows) {
            List<Step> narrow = rows;
            rows = new ArrayList<>();
            stepsPerRow *= 2;
            narrow.forEach(this::place);
        }
        place(step);
    }

    private void place(Step step) {
        int row = step.firstDistance() / stepsPerRow;
        if (row == rows.size()) {
            rows.add(step);
        } else {
            rows.set(row, rows.get(row).then(step));
        }
    }

    List<Step> rows() {
        return List.copyOf(rows);
    }
}
