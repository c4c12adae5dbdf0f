/** One line of the benchmark's table. */
export interface Row {
  measure: string;
  result: string;
  target: string;
  met: boolean;
}
