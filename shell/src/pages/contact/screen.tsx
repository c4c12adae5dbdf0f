import type { Screen } from '@porchlight/shared/contract';
import { wordsFor } from '../../layout/words';
import { AssetUrl } from '../content/Figure';
import { loadPage, routeOf } from '../content/load-page';
import { Contact } from './Contact';

/** Also at `/support`, because `/contact-us` leaves for the marketing site when there is one. */
const contactScreen: Screen = async (context) => {
  const { brand, marketingSiteUrl } = context.site;
  const { content, head } = await loadPage(context, 'contact-us');
  return {
    element: (
      <AssetUrl value={context.assetUrl}>
        <Contact content={content} />
      </AssetUrl>
    ),
    head: {
      ...head,
      title:
        routeOf(context) === 'support'
          ? `${wordsFor(context.site)('customerSupport')} | ${brand.name}`
          : head.title,
      canonicalPath: marketingSiteUrl ? '/support' : '/contact-us',
    },
  };
};

export default contactScreen;
