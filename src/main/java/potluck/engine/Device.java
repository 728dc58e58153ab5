package potluck.engine;

/** A spinner or dice: some equally likely outcomes, numbered from 0. */
public interface Device {
    int outcomes();

    /** What a player does with it, as both noun and verb: "spin" or "roll". */
    String action();

    /** An outcome as it is typed and saved. Outcomes that are written alike act alike. */
    String label(int outcome);

    /** The first outcome that the text names. */
    int find(String typed);
}
