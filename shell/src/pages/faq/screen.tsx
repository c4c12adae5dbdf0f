import type { Screen } from '@porchlight/shared/contract';
import { Article } from '../article/Article';
import { AssetUrl } from '../content/Figure';
import { loadPage } from '../content/load-page';
import { Question } from './Question';

const faqScreen: Screen = async (context) => {
  const { content, head } = await loadPage(context);
  const element = (
    <AssetUrl value={context.assetUrl}>
      <Article content={content} Item={Question} />
    </AssetUrl>
  );
  return { element, head };
};

export default faqScreen;
