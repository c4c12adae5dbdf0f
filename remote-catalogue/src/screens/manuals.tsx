import { ManualsPage } from '../manuals/ManualsPage';
import { DATA_FILES, type ManualsData } from '../product/release-data';
import { requiredData } from './required-data';
import { wordedScreen } from './worded-screen';

export default wordedScreen(
  (context) => requiredData<ManualsData>(context, DATA_FILES.manuals),
  (data, { assetUrl }, words) => ({
    element: <ManualsPage {...data} assetUrl={assetUrl} />,
    head: { title: words('manualsTitle'), description: words('manualsDescription') },
  }),
);
