import type { ReactElement } from 'react';
import { Figure } from '../components/Figure';
import type { Specification } from '../product/product';
import styles from './SpecificationTable.module.css';

interface Props {
  specifications: Specification[];
  labelledBy: string;
}

export function SpecificationTable({ specifications, labelledBy }: Props): ReactElement {
  return (
    <table className={styles.table} aria-labelledby={labelledBy}>
      <tbody>
        {specifications.map((specification, index) => (
          <tr key={index}>
            <th scope="row">{specification.name}</th>
            <td>
              <Figure {...specification} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
