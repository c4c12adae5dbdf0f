import type { Screen } from '@porchlight/shared/contract';
import { wordsFor } from '../../layout/words';
import { AssetUrl } from '../content/Figure';
import { loadPage, routeOf } from '../content/load-page';
import { Showcase } from '../showcase/Showcase';

const landingScreen: Screen = async (context) => {
  const { brand, marketingSiteUrl, origins } = context.site;
  const { content, head } = await loadPage(context, 'home');
  const canonicalPath = marketingSiteUrl ? '/dashboard' : '/home';
  const isCanonical = `/${routeOf(context)}` === canonicalPath;
  const organization = {
    '@context': 'https://schema.org',
    '@type': 'Organization',
    name: brand.name,
    legalName: brand.legalName,
    url: marketingSiteUrl ?? origins.shell,
  };
  return {
    element: (
      <AssetUrl value={context.assetUrl}>
        <Showcase content={content} tone="dark" />
      </AssetUrl>
    ),
    head: {
      ...head,
      title: isCanonical ? head.title : `${wordsFor(context.site)('welcome')} | ${brand.name}`,
      canonicalPath,
      jsonLd: [organization],
    },
  };
};

export default landingScreen;
