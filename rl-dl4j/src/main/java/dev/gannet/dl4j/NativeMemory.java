package dev.gannet.dl4j;

import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.buffer.DataBuffer;
import org.nd4j.linalg.api.memory.Deallocatable;
import org.nd4j.linalg.api.memory.deallocation.DeallocatorService;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Mends two faults of ND4J 1.0.0-M2.1, which frees a native buffer when the collector finds its Java object dead.
 *
 * <ul>
 *   <li>An object can die while native code still reads its buffer, which crashes the JVM. So every object made within
 *       {@link #hold} stays alive until it returns.
 *   <li>The objects are small, so gigabytes of dead buffers need not cause a collection. So their bytes are counted.
 * </ul>
 *
 * <p>Most buffers are temporaries inside DL4J's layers. The one place that sees them all is the service that they
 * register with, and ND4J has no setter for it. Outside {@link #hold} this one behaves as the original.
 */
final class NativeMemory extends DeallocatorService {
    private static final long BYTES_BETWEEN_COLLECTIONS = 96 << 20;
    /** About what a buffer or an operation's context takes beside its values, on the heap and off it. */
    private static final int BYTES_AN_OBJECT = 1024;

    @SuppressWarnings("ThreadLocalUsage") // There is one instance.
    private final ThreadLocal<@Nullable List<Deallocatable>> held = new ThreadLocal<>();

    private final AtomicLong uncollectedBytes = new AtomicLong();
    private final DeallocatorService original;

    private NativeMemory(DeallocatorService original) {
        this.original = original;
    }

    @SuppressWarnings("LockOnNonEnclosingClassLiteral") // It is the lock that guards the field.
    static NativeMemory install() {
        synchronized (Nd4j.class) {
            DeallocatorService present = Nd4j.getDeallocatorService();
            if (present instanceof NativeMemory installed) {
                return installed;
            }
            try {
                NativeMemory memory = new NativeMemory(present);
                Field service = Nd4j.class.getDeclaredField("deallocatorService");
                service.setAccessible(true);
                service.set(null, memory);
                return memory;
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("rl-dl4j needs ND4J 1.0.0-M2.1", e);
            }
        }
    }

    /** Does work that calls ND4J. */
    static void hold(Runnable work) {
        get(() -> {
            work.run();
            return work;
        });
    }

    /** As {@link #hold}, for work with a result. */
    static <T> T get(Supplier<T> work) {
        return install().run(work);
    }

    private <T> T run(Supplier<T> work) {
        if (held.get() != null) {
            return work.get();
        }
        if (uncollectedBytes.get() > BYTES_BETWEEN_COLLECTIONS) {
            uncollectedBytes.set(0);
            System.gc();
        }
        held.set(new ArrayList<>());
        try {
            return work.get();
        } finally {
            held.remove();
            Reference.reachabilityFence(work);
        }
    }

    @Override
    public long nextValue() {
        return original.nextValue();
    }

    @Override
    public void pickObject(Deallocatable object) {
        List<Deallocatable> alive = held.get();
        if (alive != null) {
            alive.add(object);
            long values = object instanceof DataBuffer buffer && buffer.originalDataBuffer() == null
                    ? buffer.length() * buffer.getElementSize()
                    : 0;
            uncollectedBytes.addAndGet(BYTES_AN_OBJECT + values);
        }
        original.pickObject(object);
    }
}
