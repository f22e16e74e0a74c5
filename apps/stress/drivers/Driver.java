// The driver for Java. Its arguments are the method to call, and the classes to look in.
// Each case gets a class loader of its own, which resets static fields.

package tilefall;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;

public class Driver {
  static final String EXITED = "tilefall: exited";
  static Class<?> owner;
  static Method method;

  /** What a judge's prelude may import, beyond the standard library. */
  public static class Supplied {
    public static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
      public Pair(K key, V value) {
        super(key, value);
      }
    }
  }

  public static void main(String[] args) throws Throwable {
    String folder = System.getenv("TILEFALL_CASES");
    try {
      if (folder == null) runProgram(ClassLoader.getSystemClassLoader(), args);
      else runCases(folder, args);
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }

  public static void exit(int status) {
    if (status != 0 || System.getenv("TILEFALL_CASES") == null) System.exit(status);
    throw new Error(EXITED);
  }

  /** Stands for the body of a method that could not be compiled. It halts, since the solution might catch an error. */
  public static Error leftOut() {
    System.err.println("This method was left out: " + new Error().getStackTrace()[1]);
    Runtime.getRuntime().halt(213);
    return null;
  }

  static void haltUnlessExited(Thread thread, Throwable thrown) {
    if (!EXITED.equals(thrown.getMessage())) Runtime.getRuntime().halt(1);
  }

  static void runCases(String folder, String[] args) throws Exception {
    URL[] classes = {new File(System.getProperty("java.class.path")).toURI().toURL()};
    OutputStream done = new FileOutputStream(new File(folder, "done"));
    String[] files = System.getenv().getOrDefault("TILEFALL_FILES", "").split(" ");
    for (int index = 0; new File(folder, index + ".in").exists(); index++) {
      byte[] input = Files.readAllBytes(Paths.get(folder, index + ".in"));
      File answer = new File(folder, index + ".out");
      ClassLoader loader = new URLClassLoader(classes, ClassLoader.getSystemClassLoader().getParent());
      if (files.length > 1) Files.write(Paths.get(files[0]), input);
      if (args[0].equals("main")) runRedirected(loader, args, input, answer);
      else callSolution(loader, args, new String(input).trim(), answer);
      if (files.length > 1 && new File(files[1]).exists())
        Files.move(Paths.get(files[1]), answer.toPath(), StandardCopyOption.REPLACE_EXISTING);
      done.write('.');
    }
    System.exit(0);
  }

  static void runProgram(ClassLoader loader, String[] args) throws Exception {
    Object instance = find(loader, args, new Object[] {new String[0]}, "expected a method main, found none");
    method.invoke(instance, (Object) new String[0]);
  }

  static void runRedirected(ClassLoader loader, String[] args, byte[] input, File answer) throws Exception {
    try (PrintStream out = new PrintStream(new FileOutputStream(answer))) {
      System.setIn(new ByteArrayInputStream(input));
      System.setOut(out);
      Thread.setDefaultUncaughtExceptionHandler(Driver::haltUnlessExited);
      try {
        runProgram(loader, args);
      } catch (InvocationTargetException thrown) {
        haltUnlessExited(null, thrown.getCause());
      }
      Thread[] threads = new Thread[Thread.activeCount()];
      for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads)))
        if (thread != Thread.currentThread() && !thread.isDaemon()) thread.join();
    }
  }

  static void callSolution(ClassLoader loader, String[] args, String input, File answer) throws Exception {
    System.setOut(new PrintStream(new OutputStream() {
      public void write(int one) {}
      public void write(byte[] many, int from, int length) {}
    }));
    String[] call = System.getenv("TILEFALL_CALL").split(" ", 3);
    Object[] values = call[1].equals("numbers") ? numbersIn(input) : lettersIn(input);
    Object instance = find(loader, args, values, "expected a function " + call[2] + ", found none");
    try (Writer out = new FileWriter(answer)) {
      Object result = method.invoke(instance, values);
      out.write(result instanceof Object[] ? Arrays.deepToString((Object[]) result) : String.valueOf(result));
    }
  }

  static Object[] lettersIn(String input) {
    String[] words = input.split("\\s+");
    return new Object[] {Integer.valueOf(words[0]), Integer.valueOf(words[1]), Arrays.copyOfRange(words, 2, words.length)};
  }

  static Object[] numbersIn(String input) {
    List<int[]> rows = new ArrayList<>();
    for (String row : input.split("]"))
      if (!row.trim().isEmpty())
        rows.add(Arrays.stream(row.replaceAll("^\\D+", "").split("\\D+")).mapToInt(Integer::parseInt).toArray());
    return new Object[] {rows.toArray(new int[0][])};
  }

  /** Sets the method that takes these values, and gives the object to call it on. */
  static Object find(ClassLoader loader, String[] args, Object[] values, String complaint) throws Exception {
    int arity = values.length;
    for (String name : Arrays.copyOfRange(args, 1, args.length)) {
      owner = Class.forName(name, false, loader);
      for (Class<?> type = owner; type != null; type = type.getSuperclass())
        for (Method each : type.getDeclaredMethods()) {
          Class<?>[] types = each.getParameterTypes();
          boolean isStatic = Modifier.isStatic(each.getModifiers());
          if (!each.getName().equals(args[0]) || types.length != arity) continue;
          if (types[arity - 1] != values[arity - 1].getClass()) continue;
          if (!isStatic && Modifier.isAbstract(owner.getModifiers())) continue;
          (method = each).setAccessible(true);
          Class.forName(name, true, loader);
          return isStatic ? null : create(owner);
        }
    }
    System.err.println(complaint);
    System.exit(1);
    return null;
  }

  /** An inner class takes an instance of the outer one. Any other argument is zero or null. */
  static Object create(Class<?> type) throws Exception {
    if (type.isEnum()) return type.getEnumConstants()[0];
    Constructor<?> simplest = null;
    for (Constructor<?> each : type.getDeclaredConstructors())
      if (simplest == null || each.getParameterCount() < simplest.getParameterCount()) simplest = each;
    List<Object> values = new ArrayList<>();
    for (Class<?> each : simplest.getParameterTypes())
      values.add(each == type.getEnclosingClass() ? create(each) : Array.get(Array.newInstance(each, 1), 0));
    simplest.setAccessible(true);
    return simplest.newInstance(values.toArray());
  }
}
