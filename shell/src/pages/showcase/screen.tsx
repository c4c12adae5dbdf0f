import type { Screen } from '@porchlight/shared/contract';
import { AssetUrl } from '../content/Figure';
import { loadPage } from '../content/load-page';
import { Showcase } from './Showcase';

const showcaseScreen: Screen = async (context) => {
  const { content, head } = await loadPage(context);
  const element = (
    <AssetUrl value={context.assetUrl}>
      <Showcase content={content} tone="light" />
    </AssetUrl>
  );
  return { element, head };
};

export default showcaseScreen;
