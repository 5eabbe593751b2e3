import type { ShopItem } from '@postern/contract/shop';
import type { PortalRouter } from '@postern/server/router';
import type { inferRouterOutputs } from '@trpc/server';

type Answers = inferRouterOutputs<PortalRouter>['customer'];

export type Customer = Answers['me'];
export type Receipt = Answers['purchase'];
export type Purchase = Receipt['purchase'];

export interface Previewed {
  item: ShopItem;
  preview: Answers['preview'];
}
