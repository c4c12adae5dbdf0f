/** A whole PDF of one empty page, as a maker's own manual. `note` tells one from another. */
export function blankPdf(note = ''): string {
  let pdf = `%PDF-1.4\n%${note}\n`;
  const places = [
    '/Type /Catalog /Pages 2 0 R',
    '/Type /Pages /Kids [3 0 R] /Count 1',
    '/Type /Page /Parent 2 0 R /MediaBox [0 0 595 842]',
  ].map((entries, at) => {
    const place = pdf.length;
    pdf += `${at + 1} 0 obj\n<< ${entries} >>\nendobj\n`;
    return `${String(place).padStart(10, '0')} 00000 n \n`;
  });
  const index = `xref\n0 4\n0000000000 65535 f \n${places.join('')}`;
  return `${pdf}${index}trailer\n<< /Size 4 /Root 1 0 R >>\nstartxref\n${pdf.length}\n%%EOF\n`;
}
