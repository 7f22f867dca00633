/** Builds a Java submission for {@code grade.sh}, which compiles these classes when it runs. */
package pots.grade;
