import type { ReactElement } from 'react';
import { PagePlace, Pager } from '../components/Pager';
import { PAGE_SIZE, pageNumber, pageOf } from '../product/paging';
import type { Summary } from '../product/release-data';

interface Props {
  models: Summary[];
  query: URLSearchParams;
  /** Where each of its pages opens. */
  anchor: string;
  grid: (products: Summary[]) => ReactElement;
}

/** What a search or the finder gives in a large catalogue, a page at a time. */
export function Matches({ models, query, anchor, grid }: Props): ReactElement {
  const count = Math.ceil(models.length / PAGE_SIZE);
  const number = Math.min(pageNumber(query.get('page')), count);
  const addressOf = (page: number): { search: string; hash: string } => {
    const next = new URLSearchParams(query);
    next.set('page', String(page));
    return { search: next.toString().replaceAll('%2C', ','), hash: anchor };
  };
  return (
    <>
      {number > 1 && <PagePlace number={number} count={count} />}
      {grid(pageOf(models, number))}
      <Pager number={number} count={count} addressOf={addressOf} />
    </>
  );
}
