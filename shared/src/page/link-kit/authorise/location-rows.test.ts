import { rowsMatching, type LocationRow } from './location-rows';

const rows = ['Büro Süd', 'Hauptstraße 1'].map((label) => ({ label }) as LocationRow);

test.each([
  ['buero sud', 'Büro Süd'],
  ['STRASSE', 'Hauptstraße 1'],
])('"%s" finds the location %s', (query, label) => {
  expect(rowsMatching(rows, query)).toEqual([{ label }]);
});
