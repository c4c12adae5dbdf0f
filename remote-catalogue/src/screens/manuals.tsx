import type { Page, ScreenContext } from '@porchlight/shared/contract';
import { ManualsPage } from '../manuals/ManualsPage';
import { DATA_FILES, type ManualsData } from '../product/release-data';
import { requiredData } from './required-data';

export default async function manualsScreen(context: ScreenContext): Promise<Page> {
  const data = await requiredData<ManualsData>(context, DATA_FILES.manuals);
  const brand = context.site.brand.name;
  return {
    element: <ManualsPage {...data} assetUrl={context.assetUrl} />,
    head: {
      title: `User manuals | ${brand}`,
      description: `Download ${brand} user manuals and the product brochure as PDFs.`,
    },
  };
}
