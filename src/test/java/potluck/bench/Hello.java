package potluck.bench;

/** The least that a Java process can do: the yardstick for start-up. */
final class Hello {
    private Hello() {}

    public static void main(String[] args) {
        System.out.println("hello");
    }
}
