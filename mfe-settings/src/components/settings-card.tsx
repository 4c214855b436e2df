import { Form, type FormProps } from '@brandwright/form';
import { Card, Stack, Text, Title } from '@brandwright/ui';
import { useId, type ReactElement, type ReactNode } from 'react';

interface SettingsCardProps extends Partial<FormProps> {
  title: string;
  description: string;
  children: ReactNode;
}

/** One group of settings. With a `form`, it is saved on its own. */
export function SettingsCard({ title, description, form, children, ...frame }: SettingsCardProps): ReactElement {
  const id = useId();
  const content = (
    <>
      <div>
        <Title id={id} order={2} size="h3">
          {title}
        </Title>
        <Text size="sm" c="dimmed" mt={4}>
          {description}
        </Text>
      </div>
      {children}
    </>
  );
  return (
    <Card p={{ base: 'lg', sm: 'xl' }}>
      {form ? (
        <Form {...frame} form={form} aria-labelledby={id}>
          {content}
        </Form>
      ) : (
        <Stack component="section" gap="md" aria-labelledby={id}>
          {content}
        </Stack>
      )}
    </Card>
  );
}
