import { describe, expect, it, jest } from '@jest/globals';
import { fireEvent, render, screen, within } from '@testing-library/react';
import { sampleBoard, uploadedLogo } from '../../test/sample-board';
import { BoardCard } from './board-card';
import { BoardSection } from './board-section';
import { BoardView } from './board-view';
import { BOARD_SECTIONS, SECTION_TITLES } from './section-keys';

const section = (name: string) => within(screen.getByRole('region', { name }));

describe('BoardView', () => {
  it('puts the actions of each section in that section', () => {
    render(<BoardView {...sampleBoard()} renderSectionActions={(key) => <button>Shuffle {key}</button>} />);
    for (const key of BOARD_SECTIONS) {
      expect(section(SECTION_TITLES[key]).getByRole('button').textContent).toBe(`Shuffle ${key}`);
    }
  });

  it('goes to the section that is picked from the list, and follows the reader', () => {
    render(<BoardView {...sampleBoard()} />);
    const list = screen.getByRole<HTMLSelectElement>('combobox', { name: 'Go to section' });
    const regions = screen.getAllByRole('region');
    const scrollTo = jest.fn((target: number) => {
      regions.forEach((region, at) => (region.getBoundingClientRect = () => ({ top: 144 + (at - target) * 900 })));
      fireEvent.scroll(window);
    });
    regions.forEach((region, at) => (region.scrollIntoView = () => scrollTo(at)));
    fireEvent.change(list, { target: { value: 'images' } });
    expect(scrollTo.mock.calls).toEqual([[BOARD_SECTIONS.indexOf('images')]]);
    scrollTo(1);
    expect([list.value, screen.getByRole('button', { current: true }).textContent]).toEqual(['palette', 'Color']);
  });

  it("shows the brand's logos, colours, images and words", () => {
    render(<BoardView {...sampleBoard()} />);
    expect(
      section('Logo')
        .getByAltText(/On dark/)
        .getAttribute('src'),
    ).toBe('/drawings/pine-stacked-reversed.svg');
    expect(
      section('Logo')
        .getByAltText(/Option 2/)
        .getAttribute('src'),
    ).toBe('/drawings/anchor-stacked-color.svg');
    expect(section('Color palette').getAllByRole('listitem')[0]?.textContent).toMatch(
      /Deep Harbor.*#14283F.*RGB 20 40 63/,
    );
    expect(section('Imagery').getAllByRole('img')).toHaveLength(9);
    expect(section('Typography').getByText('Retire with a plan').style.fontFamily).toContain('Source-Serif-4');
    expect(section('Messaging').queryByText('Drafted without AI')).not.toBeNull();
  });

  it('shows people, working links and every line of an address', () => {
    render(<BoardView {...sampleBoard()} />);
    const people = section('People and socials');
    expect(people.queryByText('Łucja van Erdős, CFP®')).not.toBeNull();
    expect(people.queryByText('ŁE')).not.toBeNull();
    expect(people.getByRole('link', { name: 'Harbor & Pine on X' }).getAttribute('href')).toBe(
      'https://x.example/pine',
    );
    expect(section('The brand in use').getByText(/Suite 4/).textContent).toBe('Suite 4\n12 Wharf Street');
  });

  it('puts the firm on the business card when it has named nobody', () => {
    render(<BoardSection section="applications" {...sampleBoard({ people: [] })} />);
    expect(screen.getByText(/^555-0100/).textContent).toBe('555-0100\npine.example');
  });

  it('sets the logo in black on a pale primary colour, and keeps the dark tile dark', () => {
    const { palette } = sampleBoard().styleguide;
    const swatches = palette.swatches.map((swatch) => ({ ...swatch, hex: '#f5e9b8', onColor: palette.ink }));
    const { container } = render(<BoardView {...sampleBoard({ palette: { ...palette, swatches } })} />);
    const onPrimary = container.querySelectorAll<HTMLImageElement>('[data-ground="primary"] > span > img');
    expect(new Set([...onPrimary].map(({ src }) => /(\w+)\.svg$/.exec(src)?.[1]))).toEqual(new Set(['black']));
    expect(screen.getByAltText(/On dark/).closest('figure')?.dataset.ground).toBe('ink');
  });

  it('keeps a white uploaded logo on a dark ground everywhere, and invents no variants', () => {
    const { container } = render(<BoardView {...sampleBoard({ logos: [uploadedLogo('dark')] })} />);
    const grounds = [...container.querySelectorAll('img[src$="upload.png"]')].map((image) => {
      const behind = image.closest<HTMLElement>('[data-plate], [data-ground]');
      return behind?.dataset.plate ?? behind?.dataset.ground;
    });
    expect(new Set(grounds)).toEqual(new Set(['ink']));
    expect(screen.queryByText('Small mark')).toBeNull();
  });
});

describe('BoardCard', () => {
  it('is named by its attribute, says why, and has no controls but those it is given', () => {
    render(
      <BoardCard board={sampleBoard()}>
        <button>Choose</button>
      </BoardCard>,
    );
    const card = within(screen.getByRole('article', { name: 'Elegant' }));
    expect(card.queryByText('You chose navy and a traditional office.')).not.toBeNull();
    expect(card.getAllByRole('button').map((button) => button.textContent)).toEqual(['Choose']);
  });
});
