package dev.lightloom.optical;

import dev.lightloom.refusal.Refusal;

/**
 * How long a switch takes, and how long it is given. All are in seconds.
 *
 * @param login for estimates
 * @param add for estimates, per duplex link
 * @param delete for estimates, per duplex link
 * @param settle the pause between stages, in which the subnet manager routes anew
 * @param timeout for an answer, on top of the time that the command's links should take
 * @param linkUp for a change to show, and a new link to carry light
 * @param reconnect for a switch that has gone away to come back
 */
public record Timings(
        double login, double add, double delete, double settle, double timeout, double linkUp, double reconnect) {
    public Timings {
        check("login-seconds", login);
        check("add-seconds", add);
        check("delete-seconds", delete);
        check("settle-seconds", settle);
        check("timeout-seconds", timeout);
        check("link-up-seconds", linkUp);
        check("reconnect-seconds", reconnect);
        if (timeout == 0) {
            throw Refusal.impossible("timeout-seconds is 0, in which no switch can answer. The default is 10.");
        }
    }

    private static void check(String setting, double seconds) {
        if (!(seconds >= 0 && seconds <= 3600)) {
            throw Refusal.impossible("%s is %s. Give a time from 0 to 3600.", setting, seconds);
        }
    }

    /** The wait for the answer to a command: twice what its patches should take, and the time-out. */
    public double patienceFor(Command command) {
        return timeout + command.makes().size() * add + command.breaks().size() * delete;
    }
}
