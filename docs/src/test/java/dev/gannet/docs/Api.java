package dev.gannet.docs;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The public types and members of the library's modules, read from their sources. */
final class Api {
    /** Those that the Javadoc shows. */
    final List<Element> shown = new ArrayList<>();

    /** The names of the types that are public only for Gannet's other packages. */
    final List<String> hiddenTypes = new ArrayList<>();

    final List<String> uncommented = new ArrayList<>();

    private final Elements elements;
    private final Trees trees;

    Api(List<Path> sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        List<String> options = List.of("-proc:none", "-cp", System.getProperty("java.class.path"));
        // Spark is not on this class path, and the compiler's complaints about that do not matter.
        JavacTask task = (JavacTask) compiler.getTask(
                null, files, complaint -> {}, options, null, files.getJavaFileObjectsFromPaths(sources));
        elements = task.getElements();
        trees = Trees.instance(task);
        for (CompilationUnitTree unit : task.parse()) {
            for (var declared : unit.getTypeDecls()) {
                visit(
                        elements.getTypeElement(unit.getPackageName() + "." + ((ClassTree) declared).getSimpleName()),
                        false);
            }
        }
    }

    static List<Path> sourcesUnder(String glob) throws IOException {
        var wanted = Path.of("").getFileSystem().getPathMatcher("glob:../" + glob + "/src/main/java/**.java");
        try (Stream<Path> files = Files.walk(Path.of(".."))) {
            return files.filter(wanted::matches).sorted().toList();
        }
    }

    private void visit(Element element, boolean inHidden) {
        if (!element.getModifiers().contains(Modifier.PUBLIC)
                && !element.getModifiers().contains(Modifier.PROTECTED)) {
            return;
        }
        String comment = Objects.requireNonNullElse(elements.getDocComment(element), "");
        if (!comment.strip().matches("(?s)[^@].*") && needsComment(element)) {
            uncommented.add(signature(element));
        }
        boolean hidden = inHidden || comment.contains("@hidden");
        if (!hidden && !overrides(element)) {
            shown.add(element);
        } else if (element instanceof TypeElement type) {
            hiddenTypes.add(type.getQualifiedName().toString());
        }
        if (element instanceof TypeElement) {
            element.getEnclosedElements().stream()
                    .filter(member -> member.getKind() != ElementKind.RECORD_COMPONENT)
                    .forEach(member -> visit(member, hidden));
        }
    }

    /** All but what inherits a comment, and what the compiler adds to records and enums. */
    private boolean needsComment(Element element) {
        boolean ofRecord = element.getEnclosingElement().getKind() == ElementKind.RECORD;
        boolean added =
                trees.getTree(element) == null || (ofRecord && elements.getOrigin(element) != Elements.Origin.EXPLICIT);
        return !added && !overrides(element);
    }

    private boolean overrides(Element element) {
        return element.getAnnotation(Override.class) != null
                || (element instanceof ExecutableElement
                        && element.toString().matches("toString\\(\\)|hashCode\\(\\)|equals\\(java.lang.Object\\)"));
    }

    /** What a caller or an implementer relies on, with full names. */
    static String signature(Element element) {
        String text;
        if (element instanceof TypeElement type) {
            text = type.getQualifiedName().toString();
        } else {
            String owner = element.getEnclosingElement() + "#";
            text = element instanceof ExecutableElement method
                    ? owner + method + " " + method.getReturnType()
                            + (method.getThrownTypes().isEmpty() ? "" : " throws " + method.getThrownTypes())
                    : owner + element + " " + element.asType();
            text += element.getModifiers().contains(Modifier.STATIC) ? " static" : "";
        }
        // JDKs differ in whether they print type annotations.
        return text.replaceAll(" ?@[\\w.]+ ", "");
    }
}
