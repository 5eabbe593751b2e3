import { Button, Menu } from '@mantine/core';
import { IconTag } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ActionMenu, DataTable, Detail } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { Section } from '../../../kit/page.tsx';
import { PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { Status } from '../../../kit/status.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { PdfDefectNotice } from '../../delivery/documents/pdf-defect.tsx';
import { type AccountProps, useMayChange } from './account.tsx';
import {
  EditOfferDialog,
  NewOfferDialog,
  RemoveBoughtDialog,
  WithdrawOfferDialog,
} from './offer-dialogs.tsx';
import { useShopTexts } from './shop-texts.ts';

export function Offers({ account }: AccountProps): ReactNode {
  const t = useShopTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const search = useSearchBox();
  const mayChange = useMayChange(account);
  const isAdmin = useWorkspace().level === 'admin';
  const { uid } = account;
  const add = (
    <Button variant="default" onClick={() => openDialog(<NewOfferDialog uid={uid} />)}>
      {t('offer')}
    </Button>
  );
  return (
    <Section title={t('offers')} description={t('offersBody')} actions={mayChange && add}>
      <DataTable
        label={t('offers')}
        query={trpc.offers.list.useInfiniteQuery({ uid, search: search.term }, PAGED)}
        search={search}
        searchFrom={5}
        empty={<Empty icon={IconTag} title={t('noOffers')} />}
        rowKey={({ id }) => id}
        columns={[
          {
            header: t('title'),
            cell: ({ title, size, pageCount, defect }) => (
              <>
                {title}
                <Detail>
                  {format.bytes(size)} · {pageCount ? t('pages', { count: pageCount }) : t('noPreview')}
                </Detail>
                <PdfDefectNotice defect={defect} />
              </>
            ),
          },
          { header: t('price'), width: 150, cell: ({ price }) => format.number(price) },
          {
            header: common('status'),
            width: 200,
            phone: 'bare',
            cell: ({ boughtAt }) => (
              <Status tone={boughtAt ? 'good' : 'info'}>
                {boughtAt ? t('bought', { date: format.date(boughtAt) }) : t('onOffer')}
              </Status>
            ),
          },
        ]}
        rowActions={(offer) =>
          mayChange &&
          (!offer.boughtAt || isAdmin) && (
            <ActionMenu name={offer.title}>
              <Menu.Item onClick={() => openDialog(<EditOfferDialog uid={uid} offer={offer} />)}>
                {offer.boughtAt ? t('rename') : common('edit')}
              </Menu.Item>
              <Menu.Item
                color="red"
                onClick={() =>
                  openDialog(
                    offer.boughtAt ? (
                      <RemoveBoughtDialog offer={offer} />
                    ) : (
                      <WithdrawOfferDialog offer={offer} />
                    ),
                  )
                }
              >
                {t(offer.boughtAt ? 'remove' : 'withdraw')}
              </Menu.Item>
            </ActionMenu>
          )
        }
      />
    </Section>
  );
}
