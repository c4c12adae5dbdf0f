import type { Screen } from '@porchlight/shared/contract';
import { Home } from './Home';

const screen: Screen = async ({ site }) => ({
  element: <Home />,
  head: { title: `Myremote | ${site.brand.name}`, description: 'A sample page.' },
});

export default screen;
