import type { Screen } from '@porchlight/shared/contract';
import { AssetUrl } from '../content/Figure';
import { loadPage } from '../content/load-page';
import { Article } from './Article';

const articleScreen: Screen = async (context) => {
  const { content, head } = await loadPage(context);
  const element = (
    <AssetUrl value={context.assetUrl}>
      <Article content={content} />
    </AssetUrl>
  );
  return { element, head };
};

export default articleScreen;
