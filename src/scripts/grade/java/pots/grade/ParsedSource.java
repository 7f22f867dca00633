package pots.grade;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;

/** The syntax tree of a source file, which may have compile errors. */
record ParsedSource(CompilationUnitTree unit) {
  JavaFileObject getFile() {
    return unit.getSourceFile();
  }

  /** Returns whether the file imports JUnit, whose version 3 is in the package {@code junit}. */
  boolean isTest() {
    return streamImports().anyMatch(name -> name.matches("(org\\.)?junit\\..*"));
  }

  /** Returns the first import from outside the packages {@code java} and {@code javax}. */
  Optional<String> findExternalImport() {
    return streamImports().filter(name -> !name.matches("javax?\\..*")).findFirst();
  }

  private Stream<String> streamImports() {
    return unit.getImports().stream().map(tree -> tree.getQualifiedIdentifier().toString());
  }

  /** Returns whether {@code other} has an identifier that names a top-level class of this file. */
  boolean isNamedBy(ParsedSource other) {
    Set<String> identifiers = other.getIdentifiers();
    return unit.getTypeDecls().stream()
        .anyMatch(
            tree ->
                tree instanceof ClassTree classTree
                    && identifiers.contains(classTree.getSimpleName().toString()));
  }

  private Set<String> getIdentifiers() {
    Set<String> identifiers = new HashSet<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitIdentifier(IdentifierTree tree, Void unused) {
        identifiers.add(tree.getName().toString());
        return super.visitIdentifier(tree, unused);
      }

      @Override
      public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
        identifiers.add(tree.getIdentifier().toString());
        return super.visitMemberSelect(tree, unused);
      }
    }.scan(unit, null);
    return identifiers;
  }
}
