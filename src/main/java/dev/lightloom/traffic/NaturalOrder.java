package dev.lightloom.traffic;

import java.util.Comparator;

/** The order in which people and Slurm count machines: {@code node2} comes before {@code node10}. */
public final class NaturalOrder {
    public static final Comparator<String> OF_NAMES =
            ((Comparator<String>) NaturalOrder::compare).thenComparing(Comparator.naturalOrder());

    private NaturalOrder() {}

    private static int compare(String one, String other) {
        int here = 0;
        int there = 0;
        while (here < one.length() && there < other.length()) {
            int digits = digitsFrom(one, here);
            int otherDigits = digitsFrom(other, there);
            int order = Character.compare(one.charAt(here), other.charAt(there));
            if (digits > 0 && otherDigits > 0) {
                here += digits;
                there += otherDigits;
                order = 0;
                for (int place = Math.max(digits, otherDigits); place > 0 && order == 0; place--) {
                    order = Character.compare(
                            place > digits ? '0' : one.charAt(here - place),
                            place > otherDigits ? '0' : other.charAt(there - place));
                }
            } else {
                here++;
                there++;
            }
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(one.length() - here, other.length() - there);
    }

    private static int digitsFrom(String name, int start) {
        int end = start;
        while (end < name.length() && name.charAt(end) >= '0' && name.charAt(end) <= '9') {
            end++;
        }
        return end - start;
    }
}
