package dev.lightloom.refusal;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class HeapBudgetTest {
    private static final long MIB = 1 << 20;

    private final HeapBudget budget = new HeapBudget(100 * MIB);

    @Test
    void workThatIsInItsOwnWayIsTooLargeAndNotBusy() {
        HeapBudget.Account account = budget.account(0);
        account.open("The cluster").add(60 * MIB);

        assertThatThrownBy(() -> account.open("The matrix").add(60 * MIB))
                .hasFieldOrPropertyWithValue("kind", Refusal.Kind.TOO_LARGE)
                .hasMessageContainingAll("120 MiB", "-Xmx346m");
        assertThatThrownBy(() -> budget.open("The matrix").add(60 * MIB))
                .hasFieldOrPropertyWithValue("kind", Refusal.Kind.BUSY);
    }

    @Test
    void smallWorkGoesOnWhileTheBudgetIsSpent() {
        budget.open("The search").add(100 * MIB);
        HeapBudget.Claim small = budget.account(MIB).open("The request");
        small.add(MIB);

        assertThatThrownBy(() -> small.add(1)).hasFieldOrPropertyWithValue("kind", Refusal.Kind.BUSY);
    }

    @Test
    void anAccountGivesBackWhatItsClaimsStillHold() {
        try (HeapBudget.Account account = budget.account(MIB)) {
            account.open("The cluster").add(30 * MIB);
            try (HeapBudget.Claim passing = account.open("The routes")) {
                passing.growTo(50 * MIB);
                passing.growTo(70 * MIB);
            }
        }
        HeapBudget.Claim all = budget.open("The search");
        all.add(100 * MIB);

        assertThatThrownBy(() -> budget.open("The graph").add(1))
                .hasFieldOrPropertyWithValue("kind", Refusal.Kind.BUSY);
    }
}
