/**
 * The one facade over Mantine, the router and the query client, and the product's own components.
 *
 * The shell provides it to every remote, so what is exported here is downloaded by everyone and must stay for as long
 * as a live remote uses it. Adding an export raises the minor version in package.json, and removing one the major.
 *
 * The query client's own hooks are here for `api-client`. A screen uses that library's instead.
 *
 * CSS Modules use the variables of `theme/tokens.css`. Icons are imported one by one:
 * `import { CheckIcon } from '@phosphor-icons/react/Check'`.
 */
export {
  ActionIcon,
  Alert,
  Anchor,
  Avatar,
  Badge,
  Box,
  Button,
  Card,
  Checkbox,
  CloseButton,
  Code,
  CopyButton,
  FileButton,
  Group,
  Loader,
  Menu,
  NativeSelect,
  Paper,
  PasswordInput,
  Progress,
  Radio,
  SegmentedControl,
  SimpleGrid,
  Skeleton,
  Stack,
  Table,
  Tabs,
  Text,
  Textarea,
  Title,
  Tooltip,
  UnstyledButton,
  VisuallyHidden,
  type ButtonProps,
  type TextInputProps,
} from '@mantine/core';
export {
  useClipboard,
  useDebouncedCallback,
  useDebouncedValue,
  useDisclosure,
  useHotkeys,
  useMediaQuery,
  useReducedMotion,
  useWindowEvent,
} from '@mantine/hooks';
export {
  keepPreviousData,
  QueryObserver,
  skipToken,
  useInfiniteQuery,
  useMutation,
  useQuery,
  type QueryKey,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
export { clsx } from 'clsx';
export {
  BrowserRouter,
  Link,
  matchRoutes,
  Navigate,
  NavLink,
  Outlet,
  useLocation,
  useNavigate,
  useParams,
  useRoutes,
  useSearchParams,
  type RouteObject,
} from 'react-router';

export { BrandStatusBadge } from './components/brand-status-badge';
export { CardModal, type CardModalProps } from './components/card-modal';
export { CopyLinkField } from './components/copy-link-field';
export { lazyPart } from './components/lazy-part';
export { ListPopup } from './components/list-popup';
export { Logo } from './components/logo';
export { Page, PageHeader, usePageTitle } from './components/page';
export { LoadMore, type PagedList } from './components/paged-list';
export { EmptyState, ErrorState, LoadingState, QueryState } from './components/states';
export { TextInput } from './components/text-input';
export { formatBytes, formatDate, formatDateTime } from './format';
export { createStore, useStore } from './state/store';
export { queryClient } from './state/query-client';
export { confirm } from './state/question';
export { UiProvider } from './ui-provider';
export { useUnsavedWork, WorkScope } from './unsaved/use-unsaved-work';
export { declareWork, forgetWork, hasUnsavedWork, leave, settleWork } from './unsaved/work';
