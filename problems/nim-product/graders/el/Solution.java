// Ο grader έχει τη main, και αναλαμβάνει την είσοδο και την έξοδο.
public class Solution {
    // Το αποτέλεσμα διαβάζεται χωρίς πρόσημο, άρα επιτρέπεται αρνητικός long. Ολίσθηση με >>>.
    public static long nimProduct(long a, long b) {
        return 0;
    }
}
