/** Rows in columns two spaces apart. A column of numbers is set to the right. */
export function formatTable(rows: (string | number)[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column] ?? '').length)));
  const pad = (cell: string | number, column: number): string =>
    /^\d[\d./]*$/.test(String(cell)) ? String(cell).padStart(widths[column]) : String(cell).padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
