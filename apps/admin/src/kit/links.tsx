import { Anchor, type AnchorProps, Button, type ButtonProps, Menu, type MenuItemProps } from '@mantine/core';
import { createLink, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useEffect } from 'react';

function ButtonAnchor(props: ButtonProps): ReactNode {
  return <Button component="a" {...props} />;
}

function TextAnchor(props: AnchorProps & { children?: ReactNode }): ReactNode {
  return <Anchor inherit {...props} />;
}

function RowAnchor(props: AnchorProps & { children?: ReactNode }): ReactNode {
  return <Anchor inherit c="inherit" fw={500} underline="never" data-row-link {...props} />;
}

function MenuAnchor(props: MenuItemProps): ReactNode {
  return <Menu.Item component="a" {...props} />;
}

export const ButtonLink = createLink(ButtonAnchor);
export const TextLink = createLink(TextAnchor);
export const MenuLink = createLink(MenuAnchor);
/** In a `DataTable`, makes its whole row clickable. */
export const RowLink = createLink(RowAnchor);

/** In place of the router's `Navigate`, which navigates at every render, and so can loop for good. */
export function Redirect({ to }: { to: string }): ReactNode {
  const navigate = useNavigate();
  useEffect(() => void navigate({ to, replace: true }), [navigate, to]);
  return null;
}
