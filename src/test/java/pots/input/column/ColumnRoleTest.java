package pots.input.column;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnRoleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A     | A/a/Ａ/Pot A/pot 1/POTA/jug_a/Jug-1/Bucket #1/potACapacity/pot1Size/Pot (A)
          A     | Capacity of pot A/cap a/A in litres/A liters/a_l/A (100)/Jug 1 [ml]/A.
          B     | B/Pot B/pot2/JUG_B/bucket 2/volumeB/B (litres)/B（升）
          K     | K/C/Target/goal/amount/Target K/Goal amount/target_l/Target (K)/Tar\u200bget
          IGNORED | Steps to goal/Target pot/C++/pot/pot 3/1/Litres/A B/K=4/Goal:/al/(litres)/#
          """)
  void roleMatchesEntireFieldAgainstKnownNames(ColumnRole expectedRole, String fields) {
    assertThat(fields.split("/"))
        .allSatisfy(field -> assertThat(ColumnRole.of(field)).isEqualTo(expectedRole));
  }
}
