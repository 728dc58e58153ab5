package potluck.tally;

import java.util.List;

/**
 * What some cells of a sheet hold, student by student.
 *
 * @param assumed what had to be assumed in order to count them, as a sentence. Or nothing
 */
record Counted(Table table, List<Entry> entries, String assumed) {
    static void checkStudents(int soFar, Line line) {
        if (soFar > Tally.MOST_STUDENTS) {
            throw line.refusal("There are more than " + Tally.MOST_STUDENTS + " students.");
        }
    }

    List<Tally.Student> students() {
        return entries.stream()
                .map(entry -> new Tally.Student(
                        entry.name(),
                        entry.counts().stream().map(Long::intValue).toList()))
                .toList();
    }
}
