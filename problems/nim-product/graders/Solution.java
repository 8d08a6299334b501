// The grader has main, and does all the reading and printing.
public class Solution {
    // The result's 64 bits are read as unsigned, so a negative long is fine. Shift with >>>.
    public static long nimProduct(long a, long b) {
        return 0;
    }
}
