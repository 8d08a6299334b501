// Keeps its editor's package line, with a record, streams and a class that is a PrintWriter.
// verdict: AC
// problem: products

package contests.round1;

import java.io.*;
import java.math.BigInteger;
import java.util.*;

@SuppressWarnings({"unchecked", "unused"})
public final class TaskA extends PrintWriter {
    record Query(BigInteger a, BigInteger b, BigInteger m) {}

    TaskA() { super(System.out); }

    public static void main(String[] args) {
        TaskA task = new TaskA();
        task.main();
        task.flush();
    }

    void main() {
        new BufferedReader(new InputStreamReader(System.in))
            .lines()
            .skip(1)
            .map(line -> Arrays.stream(line.split(" ")).map(BigInteger::new).toList())
            .map(v -> new Query(v.get(0), v.get(1), v.get(2)))
            .forEach(q -> printf(Locale.US, "%d%n", q.a().multiply(q.b()).mod(q.m())));
    }
}
