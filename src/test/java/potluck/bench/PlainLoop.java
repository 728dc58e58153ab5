package potluck.bench;

import java.util.Arrays;
import java.util.Random;

/** The classic games as anybody would first write them: the yardstick for simulation. */
final class PlainLoop {
    private PlainLoop() {}

    public static void main(String[] args) {
        Random random = new Random(1);
        boolean cherryO = args[0].equals("cherry-o");
        long[] wins = new long[4];
        for (long game = Long.parseLong(args[1]); game > 0; game--) {
            wins[cherryO ? cherryO(random) : chicago(random)]++;
        }
        System.out.println(Arrays.toString(wins));
    }

    private static int cherryO(Random random) {
        int[] baskets = new int[4];
        for (int seat = 0; ; seat = (seat + 1) % baskets.length) {
            int spin = random.nextInt(7);
            if (spin < 4) {
                baskets[seat] += spin + 1;
            } else if (spin < 6) {
                baskets[seat] = Math.max(0, baskets[seat] - 2);
            } else {
                baskets[seat] = 0;
            }
            if (baskets[seat] >= 10) {
                return seat;
            }
        }
    }

    private static int chicago(Random random) {
        int[] scores = new int[2];
        for (int target = 2; target <= 12; target++) {
            for (int seat = 0; seat < scores.length; seat++) {
                if (random.nextInt(6) + random.nextInt(6) + 2 == target) {
                    scores[seat] += target;
                }
            }
        }
        return Integer.compare(scores[0], scores[1]) + 1;
    }
}
