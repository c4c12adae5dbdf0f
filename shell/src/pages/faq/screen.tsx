import type { Screen } from '@porchlight/shared/contract';
import { answersPath } from '../../layout/navigation';
import { wordsFor } from '../../layout/words';
import { Article } from '../article/Article';
import { AssetUrl } from '../content/Figure';
import { loadPage, routeOf } from '../content/load-page';
import { Question } from './Question';

const faqScreen: Screen = async (context) => {
  const { content, head } = await loadPage(context, 'faq');
  const { name } = context.site.brand;
  const title =
    routeOf(context) === 'faq' ? head.title : `${wordsFor(context.site)('help')} | ${name}`;
  const element = (
    <AssetUrl value={context.assetUrl}>
      <Article content={content} Item={Question} />
    </AssetUrl>
  );
  return { element, head: { ...head, title, canonicalPath: answersPath(context.site) } };
};

export default faqScreen;
