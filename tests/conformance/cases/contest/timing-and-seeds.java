// Shuffles with SecureRandom, works in parallel, and reports its time and memory.
// verdict: AC
// problem: products

import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.*;
import java.util.stream.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        BigInteger[][] q = new BigInteger[in.nextInt()][3];
        for (BigInteger[] row : q)
            Arrays.setAll(row, i -> in.nextBigInteger());
        List<Integer> order = IntStream.range(0, q.length).boxed().collect(Collectors.toList());
        Collections.shuffle(order, new SecureRandom());
        order.parallelStream().forEach(i -> q[i][0] = q[i][0].multiply(q[i][1]).mod(q[i][2]));
        for (BigInteger[] row : q)
            System.out.println(row[0]);
        System.err.println(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
        System.err.println(Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
    }
}
